import type { Request } from "#app";

/** What the site's transport asks of its worker. */
export type Call = { request: Request } | { file: File; keeps: boolean } | { exportAll: true } | { hasFiles: true } | { isHidden: boolean };
