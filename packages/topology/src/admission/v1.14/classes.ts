// What a class owes to the Clusters that use it.
import { type FieldError, forbidden, goQuote, keyOfObject, type Reader } from "@orrery/model";
import { byClass, Cluster, type ClusterClass } from "../../api/index.ts";
import { retypings, type Slot, slotsOf } from "../class-templates.ts";

export const usersOf = (clusterClass: ClusterClass, read: Reader): Cluster[] =>
  read.lookup(Cluster, byClass, keyOfObject(clusterClass));

export const pathOf = ({ owner, role }: Slot): string => `${owner}${role ? `.${role}` : ""}.templateRef`;

/** What keeps a Cluster from going from one class to another, or from one edition of a class to the next. */
export const incompatibilities = (old: ClusterClass, clusterClass: ClusterClass): FieldError[] =>
  retypings(slotsOf(old), slotsOf(clusterClass)).map(({ slot, what, from, to }) =>
    forbidden(
      `${pathOf(slot)}.${what === "kind" ? "kind" : "apiVersion"}`,
      `${what === "kind" ? "kind" : "apiVersion.group"} cannot be changed from ${goQuote(from)} to ${goQuote(to)} to prevent incompatible changes in the Clusters`,
    ),
  );
