export * from "ir-wasm";
