// Each of these names is both a type and the value that stands for the kind: `cache.get(Pod, key)` is a `Pod`.
import { defineKind, type Kind, type KubeObject } from "@orrery/model";
import type * as Api from "./generated/types.ts";
import { typeTable } from "./type-table.ts";

function builtin<T extends KubeObject>(struct: string): Kind<T> {
  const row = typeTable.resources.find((resource) => resource.struct === struct);
  if (!row) throw new Error(`the type table has no resource of ${struct}`);
  return defineKind(row);
}

export type ConfigMap = Api.ConfigMap;
export const ConfigMap = builtin<ConfigMap>("core.v1.ConfigMap");

export type Event = Api.Event;
export const Event = builtin<Event>("core.v1.Event");

export type Namespace = Api.Namespace;
export const Namespace = builtin<Namespace>("core.v1.Namespace");

export type Node = Api.Node;
export const Node = builtin<Node>("core.v1.Node");

export type PersistentVolume = Api.PersistentVolume;
export const PersistentVolume = builtin<PersistentVolume>("core.v1.PersistentVolume");

export type PersistentVolumeClaim = Api.PersistentVolumeClaim;
export const PersistentVolumeClaim = builtin<PersistentVolumeClaim>("core.v1.PersistentVolumeClaim");

export type Pod = Api.Pod;
export const Pod = builtin<Pod>("core.v1.Pod");

export type ReplicationController = Api.ReplicationController;
export const ReplicationController = builtin<ReplicationController>("core.v1.ReplicationController");

export type Secret = Api.Secret;
export const Secret = builtin<Secret>("core.v1.Secret");

export type Service = Api.Service;
export const Service = builtin<Service>("core.v1.Service");

export type ServiceAccount = Api.ServiceAccount;
export const ServiceAccount = builtin<ServiceAccount>("core.v1.ServiceAccount");

export type Deployment = Api.Deployment;
export const Deployment = builtin<Deployment>("apps.v1.Deployment");

export type StatefulSet = Api.StatefulSet;
export const StatefulSet = builtin<StatefulSet>("apps.v1.StatefulSet");

export type DaemonSet = Api.DaemonSet;
export const DaemonSet = builtin<DaemonSet>("apps.v1.DaemonSet");

/** Its `data` is any JSON, so the generator has no type for it. */
export type ControllerRevision = KubeObject & { readonly data: unknown; readonly revision: number };
export const ControllerRevision = builtin<ControllerRevision>("apps.v1.ControllerRevision");

export type ReplicaSet = Api.ReplicaSet;
export const ReplicaSet = builtin<ReplicaSet>("apps.v1.ReplicaSet");

export type Job = Api.Job;
export const Job = builtin<Job>("batch.v1.Job");

export type CronJob = Api.CronJob;
export const CronJob = builtin<CronJob>("batch.v1.CronJob");

export type PodDisruptionBudget = Api.PodDisruptionBudget;
export const PodDisruptionBudget = builtin<PodDisruptionBudget>("policy.v1.PodDisruptionBudget");

export type PriorityClass = Api.PriorityClass;
export const PriorityClass = builtin<PriorityClass>("scheduling.v1.PriorityClass");

export type StorageClass = Api.StorageClass;
export const StorageClass = builtin<StorageClass>("storage.v1.StorageClass");

export type RuntimeClass = Api.RuntimeClass;
export const RuntimeClass = builtin<RuntimeClass>("node.v1.RuntimeClass");
