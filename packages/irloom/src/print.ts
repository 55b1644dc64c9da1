export * from "ir-print";
