/** A template that does not parse, or that fails on its data. */
export class TemplateError extends Error {
  override readonly name = "TemplateError";
}

/** A cause that does not yet know where in the template it arose. */
export class Fault extends Error {
  override readonly name = "Fault";
}
