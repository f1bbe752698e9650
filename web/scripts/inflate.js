const TYPES = { css: "text/css", js: "text/javascript", wasm: "application/wasm" };

/** The file called `name`, from a response that holds it as `deflated` of hearts/site/files.py packed it. */
export function inflated(response, name) {
  const headers = { "Content-Type": TYPES[name.split(".").pop()] ?? "application/octet-stream" };
  return new Response(response.body.pipeThrough(new DecompressionStream("deflate")), { headers });
}
