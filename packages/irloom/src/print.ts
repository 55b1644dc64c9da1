export * from "ir-print";
export * from "ir-inspect";
