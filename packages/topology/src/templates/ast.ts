/** What an error shows of a node, and the offset that it points at. */
export interface Span {
  readonly at: number;
  readonly text: string;
}

export type Operand = Span &
  (
    | { readonly kind: "constant"; readonly value: unknown }
    | { readonly kind: "dot" }
    | { readonly kind: "variable"; readonly name: string }
    | { readonly kind: "function"; readonly name: string }
    | { readonly kind: "group"; readonly pipeline: Pipeline }
    | { readonly kind: "fields"; readonly of: Operand; readonly names: readonly string[] }
  );

export interface Command extends Span {
  readonly head: Operand;
  readonly args: readonly Operand[];
}

export interface Pipeline {
  readonly variables: readonly string[];
  /** `=`, and not `:=`. */
  readonly assigns: boolean;
  readonly commands: readonly Command[];
}

export interface Control {
  readonly kind: "if" | "with" | "range";
  readonly pipeline: Pipeline;
  readonly body: Block;
  readonly otherwise: Block;
}

export type Node =
  | Control
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "action"; readonly pipeline: Pipeline }
  | { readonly kind: "template"; readonly name: string; readonly pipeline?: Pipeline }
  | { readonly kind: "break" | "continue" };

export type Block = readonly Node[];

export interface Tree {
  readonly root: Block;
  readonly definitions: ReadonlyMap<string, Block>;
}
