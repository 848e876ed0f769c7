// Well-typed CEL over one schema, drawn from a grammar that has every function and macro.

import { Chance } from "@orrery/kernel";

type Below = (limit: number) => number;

const text = (maxLength: number) => ({ type: "string", maxLength });
const list = (maxItems: number, items: object) => ({ type: "array", maxItems, items });
const object = (properties: object) => ({ type: "object", properties });
const map = (maxProperties: number, additionalProperties: object) => ({
  type: "object",
  maxProperties,
  additionalProperties,
});

const leaves = { s: text(13), t: text(57), i: { type: "integer" }, ls: list(7, text(9)), lt: list(3, text(31)) };

export const RULE_SCHEMA = object({
  ...leaves,
  namespace: text(21),
  "a-b": text(17),
  choice: { type: "string", enum: ["a", "größer-als-zwanzig-bytes"] },
  bytes: { type: "string", format: "byte", maxLength: 77 },
  when: { type: "string", format: "date-time" },
  day: { type: "string", format: "date" },
  wait: { type: "string", format: "duration" },
  either: { "x-kubernetes-int-or-string": true, maxLength: 23 },
  flag: { type: "boolean" },
  li: list(11, { type: "integer" }),
  ll: list(4, list(6, text(15))),
  lo: list(5, object(leaves)),
  ms: map(6, text(19)),
  mo: map(2, object(leaves)),
  o: object({ ...leaves, ms: map(3, text(41)), o: object(leaves) }),
  pod: { ...object({ s: text(5) }), "x-kubernetes-embedded-resource": true },
});

/**
 * `$X` is an expression of the sort X. `$X{v:Y}` is one that may use the variable `v` of the sort Y.
 * The choices before ` ;; ` end a branch.
 */
const GRAMMAR: Record<string, string> = {
  O: "self ; self.o ; self.o.o ; oldSelf ; self.lo[0] ; self.mo.k ; self.mo['k'] ;; self.lo[$I] ; self.mo[$S]",
  S: `'' ; 'abc' ; 'a longer literal, with ü and 😀' ; $O.s ; $O.t ; $O.s ; $O.t ; self.choice ; self.a__dash__b ; self.__namespace__ ; self.ms.k ; self.pod.s ;;
    ($S + $S) ; ($B ? $S : $S) ; $S.lowerAscii() ; $S.upperAscii() ; $S.trim() ; $S.substring($I) ; $S.substring(1, 2) ; $S.replace($S, $S) ;
    $S.replace('abcd', 'x', 2) ; $S.replace('ab' + 'c', $S) ; $S.find('[a-z]+[0-9]') ; $L[$I] ; $M[$S] ; $O.ls.join($S) ; $O.lt.join() ; string($Y) ; strings.quote($S) ; dyn($S).trim()`,
  U: `self.namespace ; self.pod.kind ; self.pod.metadata.name ;; string($I) ; $S.charAt($I) ; '%s and %d, then'.format([$S, $I]) ; $P.orValue($S) ; $P.value() ;
    url($S).getHost() ; $L.min() ; $L.max() ; $L.join($S) ; string(ip($S)) ; string($S) ; $S`,
  P: `self.?s ; self.?o.s ; self.ms[?'k'] ; self.ls[?0] ; self.?ls[0] ; self.?o.?t ;; optional.of($S) ; optional.ofNonZeroValue($S) ; $P.or($P) ;
    $P.optMap(p, p.size() > $I ? 'a' : 'b') ; $P.optFlatMap(p, $P) ; $L.first() ; $L.last()`,
  Y: "b'abc' ; self.bytes ;; bytes($S) ; ($Y + $Y)",
  I: `1 ; $O.i ; self.li[0] ;; ($I + $I) ; ($I * $I) ; -($I) ; size($S) ; $L.size() ; $M.size() ; $S.indexOf($S) ; $S.lastIndexOf($S, 1) ; $O.ls.indexOf($S) ; $N.sum() ;
    $N.max() ; $N.lastIndexOf($I) ; int($O.s) ; self.when.getHours() ; sign(quantity($S).add($I)) ; semver($S).major() ; cidr($S).ip().family() ; self.?i.orValue($I)`,
  N: "self.li ; [1, 2] ;; [$I] ; $L.map(a, $I{a:S}) ; $N.filter(n, $B{n:I}) ; ($N + $N)",
  L: `$O.ls ; $O.lt ; ['a', 'some more characters'] ; self.ll[0] ;; [$S, $S] ; [?$P, $S] ; ($L + $L) ; ($B ? $L : $L) ; $S.split($S) ; $S.split(',', 3) ; $S.findAll('[a-z]+') ;
    $S.findAll($S, 2) ; $L.map(b, $S{b:S}) ; $L.map(c, $B{c:S}, $S{c:S}) ; $L.filter(d, $B{d:S}) ; self.lo.map(e, $S{e:O}) ; $M.map(k, $S{k:S}) ; $M.filter(k, $B{k:S}) ;
    $L.transformList(j, f, $S{f:S}) ; $M.transformList(k, g, $B{k:S}, $S{g:S}) ; optional.unwrap([$P])`,
  M: `self.ms ; self.o.ms ; {'k': 'a value of some length'} ;; {$S: $S} ; {?'k': $P} ; $M.transformMap(k, h, $S{h:S}) ; $M.transformMap(k, h, $B{k:S}, $S{k:S}) ;
    $L.transformMapEntry(j, l, {l: $S{l:S}}) ; $M.transformMapEntry(k, l, $B{l:S}, {l: k})`,
  B: `true ; self.flag ; has($O.s) ; has(self.ms.k) ; self.when < self.day ; self.wait == duration('1s') ; self.when != oldSelf.when ; type(self.either) == int ; self.o == oldSelf.o ;;
    ($B && $B) ; ($B || $B) ; !($B) ; ($B ? $B : $B) ; ($S == $S) ; ($U != $S) ; ($S < $S) ; ($Y >= $Y) ; ($I == $I) ; ($I <= $I) ; ($L == $L) ; ($M != $M) ; ($P == $P) ; $P.hasValue() ;
    (self.either == $S) ; (self.either > $I) ; (self.either < self.either) ; (self.either + self.either == $S) ; self.either.matches('^a+%') ; ($S in $L) ; ($S in $M) ; ($S in dyn($M)) ;
    $S.startsWith($S) ; $S.endsWith($S) ; $S.contains($S) ; $S.matches($S) ; matches($S, 'abc') ; $O.ls.isSorted() ; $N.isSorted() ; sets.contains($L, $L) ; sets.intersects($N, $N) ;
    sets.equivalent($L, $L) ; isURL($S) ; (url($S) == url($S)) ; isIP($S) ; isCIDR($S) ; ip.isCanonical($S) ; (ip($S) == ip($S)) ; ip($S).isLoopback() ; (cidr($S).masked() == cidr($S)) ;
    cidr($S).containsIP($S) ; cidr($S).containsIP(ip($S)) ; cidr($S).containsCIDR($S) ; cidr($S).containsCIDR(cidr($S)) ; isQuantity($S) ; (quantity($S) == quantity($S)) ;
    quantity($S).isLessThan(quantity($S)) ; isSemver($S) ; isSemver($S, true) ; (semver($S, true) == semver($S)) ; format.dns1123Label().validate($S).hasValue() ;
    format.named($S).hasValue() ; (format.uuid() == format.uri()) ; $L.all(m, $B{m:S}) ; $L.exists(q, $B{q:S}) ; $L.exists_one(r, $B{r:S}) ; $M.all(k, $B{k:S}) ; self.lo.all(u, $B{u:O}) ;
    self.lo.all(u, u.ls.all(v, u.t.contains(v))) ; self.lo.exists(u, u.ls.exists(v, $B{u:O})) ; self.lo.filter(w, $B{w:O}).all(x, x.s == $S) ; self.ll.all(y, $B{y:L}) ; $M.all(k, z, $B{k:S} && $B{z:S}) ;
    $L.exists(j, z, $B{z:S} && j == $I) ; self.mo.existsOne(k, u, $B{u:O}) ; dyn($L).all(m, $B) ; $O.ls.all(j, m, j != $I && $B{m:S})`,
};

const choicesIn = (written: string) => written.split(/\s+;\s+/).map((choice) => choice.trim());

function expand(sort: string, depth: number, variables: Record<string, string>, below: Below): string {
  const pick = (choices: string[]) => choices[below(choices.length)];
  const inScope = Object.keys(variables).filter((name) => variables[name] === sort);
  if (inScope.length > 0 && below(2) === 0) return pick(inScope);
  const [ends, branches] = GRAMMAR[sort].split(";;").map(choicesIn);
  const goesOn = depth > 0 && (sort === "B" || below(3) > 0);
  return pick(goesOn ? branches : ends).replaceAll(/\$([A-Z])(?:\{(\w):(\w)\})?/g, (_, inner, name, sortOfName) =>
    expand(inner, depth - 1, name ? { ...variables, [name]: sortOfName } : variables, below),
  );
}

export function generateRules(seed: number, count: number): string[] {
  const stream = new Chance(seed).stream("rules");
  const below: Below = (limit) => Number(stream.text("0123456789", 6)) % limit;
  return Array.from({ length: count }, () => expand("B", 1 + below(3), {}, below));
}
