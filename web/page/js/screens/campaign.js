// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").CampaignModel>} */
export const campaignView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
