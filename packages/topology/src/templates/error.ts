/** A template that does not parse, or that fails on its data. */
export class TemplateError extends Error {
  override readonly name = "TemplateError";
}
