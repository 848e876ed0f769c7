/** The first line of a snapshot is this and the version of its format. */
export const SNAPSHOT_HEADER = "# orrery snapshot, format ";

export const SNAPSHOT_FORMAT = 1;
