// The shipped scenarios whose own checks fail in some explored runs, by name, and why that is no bug of ours.

const STALE_JOB = "race: the Job controller reads its own status late, and does finished work again";
const FAILED_BINDING = "race: a pod whose binding fails loses its place to the next";
const FORGOTTEN_TURN = "race: the pace of taints is kept in memory, so a restart gives a zone another turn";
const SURPLUS_POD = "race: a lost answer or a restart, with a stale cache, defeats expectations";
const ROLLOUT_BOUNDS = "race: the new ReplicaSet acts before the old one, or a stale list makes one act twice";
const RACE_AVERTED = "one order: it shows a race, which a further fault can avert";
const SPARE_COPY = "race: a crash or a lost answer leaves a copy of a template that nothing refers to";
const LOST_PARTS = "race: a Machine whose create loses its answer loses its parts";
const EITHER_WINS = "one order: of two objects that want one name, either may come first";
const MISSED_EDIT = "deviation: a Lazy policy misses an edit that is made while the detector is down";

export const EXPECTED_FINDINGS = {
  "with a broadcastJobTemplate, each run has a pod on every node": SURPLUS_POD,
  "by default one failed pod fails a BroadcastJob": SURPLUS_POD,

  "Forbid delays a run until the last one has ended": STALE_JOB,

  "with maxSurge the old daemon stays until the new one is available":
    "one order: it counts a terminating pod, and maxSurge does not",
  "OnDelete updates only the pods that someone deletes": "race: the pod's deletion is seen before the new template",

  "a rollout that makes no progress passes its deadline": "race: a crash loses the note that a rollout has begun",
  "without surge a rollout removes a pod before it adds one": ROLLOUT_BOUNDS,
  "a rolling update keeps within surge and unavailable": ROLLOUT_BOUNDS,

  "a lost answer does no harm while the cache is current": SURPLUS_POD,
  "expectations keep a ReplicaSet from repeating creates that it cannot see yet": SURPLUS_POD,
  "the garbage collector asks the API server before it believes that an owner is gone": SURPLUS_POD,
  "a controller that restarts from a fresh list goes on where it died": SURPLUS_POD,
  "a lost answer and a lagging cache make a surplus pod": RACE_AVERTED,
  "without expectations a lagging cache leads to surplus pods": RACE_AVERTED,
  "expectations run out after five minutes": RACE_AVERTED,

  "background deletion removes the owner first and its dependents after it": SURPLUS_POD,
  "foreground deletion keeps each owner until its dependents are gone":
    "race: a ReplicaSet that has not heard of its deletion replaces its pods",

  "a Job runs at most parallelism pods, and no more than it still needs": STALE_JOB,
  "a pod that someone deletes counts as failed": STALE_JOB,
  "without completions, one success means that the work is done": STALE_JOB,
  "an Indexed Job starts the lowest free indexes": STALE_JOB,
  "with restartPolicy OnFailure the limit counts restarts": STALE_JOB,
  "backoffLimitPerIndex gives up on one index and finishes the rest": STALE_JOB,
  "a Job that has ended is left alone while the cache still shows it running": STALE_JOB,
  "a success policy ends a Job when its leader succeeds": "race: a pod is stopped before the verdict is written",

  "nodes that fail together are tainted ten seconds apart": FORGOTTEN_TURN,
  "a silent node turns NotReady after 50 seconds, and loses its pods five minutes later":
    "one order: it counts on which pods the scheduler puts on node-2",

  "an orphaning delete takes along a dependent that the garbage collector has not seen yet": RACE_AVERTED,
  "a crash as a rollout begins switches its progress deadline off": RACE_AVERTED,
  "a Job that reads its own status late does finished work again": RACE_AVERTED,
  "a Job that succeeds counts a failure if its controller dies while it stops the other pods": RACE_AVERTED,
  "a pod of low priority takes the room of one whose binding failed": RACE_AVERTED,
  "a taint whose answer is lost still uses up its zone's turn": FORGOTTEN_TURN,
  "a node controller that restarts forgets the pace of its taints": FORGOTTEN_TURN,

  "scaling keeps the pods that it does not have to remove": "race: after a stale list, other pods are deleted as well",
  "among equal pods the lowest deletion cost goes first": "one order: the pods are equal only once all have started",

  "the pods of a deleted node are removed and replaced": SURPLUS_POD,
  "pods sit out five minutes on a node that is not ready": "one order: the pod must start before its node goes down",
  "a node takes only as many pods as it has slots": FAILED_BINDING,
  "the waiting pod of highest priority gets the room that appears": FAILED_BINDING,
  "the requests on a node never add up to more than it has": FAILED_BINDING,

  "an update keeps what the member has chosen": "one order: a Work fails to apply while its member is cut off",
  "a Job that fails in its members fails on the hub":
    "one order: the message names the members that have failed so far",
  "the ClusterRoles team:reader and team.reader want one binding": EITHER_WINS,
  "ConfigMaps in two namespaces share one Work, and one of them is left in the members for good": EITHER_WINS,
  "migrating only the bindings moves the collision to the Works": EITHER_WINS,
  "two kinds called Cluster want one binding, and the second reaches no member": EITHER_WINS,
  "bindings and Works move to new names, through a crash, and no workload notices": EITHER_WINS,
  "a kind that is defined after its policy is seen in its preferred version":
    "race: the garbage collector misses the end of a kind; one order: the hub must know of the member's CRD in time",
  "the edit of a Lazy policy waits for the next edit of the template": MISSED_EDIT,
  "a Lazy policy claims a template that was there before it, and binds it at its next edit": MISSED_EDIT,

  "a changed template is copied anew, and the old copy stays until its MachineSet is deleted": SPARE_COPY,
  "a patch that uses the name of the copy rotates it once": SPARE_COPY,
  "a copy that was made for a write that conflicts is deleted again": SPARE_COPY,
  "a Cluster comes up one control-plane Machine at a time, and its workers wait for the first": LOST_PARTS,
  "the control plane's old machine template goes at once": LOST_PARTS,
};
