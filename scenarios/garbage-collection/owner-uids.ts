// An owner reference needs its owner's uid, which follows from the seed. With this plugin a scenario writes
// `uid: look-up`, and gets the uid of the ConfigMap of that name, in whichever namespace it is.
import { ConfigMap, type Extension } from "orrery";

export default {
  name: "owner-uids",
  admission: [
    {
      operations: ["create", "update"],
      mutate({ object, cluster }) {
        const { metadata } = object;
        if (!metadata.ownerReferences?.some(({ uid }) => uid === "look-up")) return object;
        const uids = new Map(cluster.read.all(ConfigMap).map((each) => [each.metadata.name, each.metadata.uid]));
        const ownerReferences = metadata.ownerReferences.map((owner) =>
          owner.uid === "look-up" ? { ...owner, uid: uids.get(owner.name) ?? "" } : owner,
        );
        return { ...object, metadata: { ...metadata, ownerReferences } };
      },
    },
  ],
} satisfies Extension;
