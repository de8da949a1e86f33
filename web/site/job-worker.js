// Is sent the compiled module, and then one job at a time.

import { initSync, runJob } from "parlor-wasm";

onmessage = ({ data }) =>
  typeof data === "string" ? postMessage(runJob(data)) : initSync({ module: data });
