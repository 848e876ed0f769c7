export type Source = string;
