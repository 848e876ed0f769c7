// A cluster has one user, and one token by which it knows them.
import type { Action } from "@orrery/apiserver";
import { ApiError, defineKind, type KubeObject, timestamp } from "@orrery/model";
import type { ServiceAccount } from "../generated/types.ts";
import type { Behaviour } from "./behaviour.ts";

interface TokenReview extends KubeObject {
  readonly spec: { readonly token?: string; readonly audiences?: readonly string[] };
}

export const THE_USER = { username: "admin", uid: "admin", groups: ["system:masters", "system:authenticated"] };

const AUDIENCE = "https://kubernetes.default.svc";

export const selfReviewBehaviour: Behaviour = {
  answer: ({ apiVersion, kind }, context) => ({
    kind,
    apiVersion,
    metadata: { creationTimestamp: timestamp(context.now()) },
    status: { userInfo: THE_USER },
  }),
};

export const tokenReviewBehaviour: Behaviour<TokenReview> = {
  answer(review, { request }) {
    const { token: given, audiences = [AUDIENCE] } = review.spec;
    if (!given) throw ApiError.badRequest("token is required for TokenReview in authentication");
    const status =
      given === request.token && audiences.includes(AUDIENCE)
        ? { authenticated: true, user: THE_USER, audiences: [AUDIENCE] }
        : { user: {}, error: "invalid bearer token" };
    return { ...review, status };
  },
};

/** Refused, because a token that let nobody in would only move the failure to where it is harder to understand. */
export const token: Action<ServiceAccount> = {
  type: "action",
  body: {
    ...defineKind({
      group: "authentication.k8s.io",
      version: "v1",
      kind: "TokenRequest",
      plural: "tokenrequests",
      namespaced: true,
    }),
    schema: () => ({ type: "any", typeName: "v1.TokenRequest" }),
    rules: {},
  },
  accept: (_body, _address, request) => request,
  run() {
    throw ApiError.badRequest("serviceaccounts/token is not simulated: Orrery issues no tokens for service accounts");
  },
};
