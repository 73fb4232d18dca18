// The parts of irforge/models that the page reads.

export * from "./bisect";
export * from "./catalog";
export * from "./compile";
export * from "./remarks";
export * from "./run";
export * from "./shrink";
export * from "./trace";
