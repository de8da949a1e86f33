// A worker that runs background jobs. Its first message is the compiled module, and each later
// message is one job, as JSON.

import { initSync, runJob } from "parlor-wasm";

onmessage = ({ data }) => {
  if (typeof data === "string") postMessage(runJob(data));
  else initSync({ module: data });
};
