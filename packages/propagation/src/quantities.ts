import { formatQuantity } from "@orrery/model";

const IN_BYTES = /^(memory|ephemeral-storage|hugepages-.*)$/;

/** An amount of a resource, as Karmada writes it. */
export const quantityOf = (resource: string, thousandths: bigint): string =>
  formatQuantity({ nanos: thousandths * 1_000_000n, format: IN_BYTES.test(resource) ? "BinarySI" : "DecimalSI" });
