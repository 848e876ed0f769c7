export const EXIT = { held: 0, failed: 1, wrongInput: 2 } as const;
