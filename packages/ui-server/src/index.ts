export { createPage, type Page } from "./page.ts";
export { type Subject, subjectAt } from "./recordings/subject.ts";
