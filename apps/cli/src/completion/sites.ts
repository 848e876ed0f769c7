const shippedSites = async () => (await import("@orrery/lab")).describeSites(undefined, []);

export const siteIds = async (): Promise<string[]> => (await shippedSites()).map(({ id }) => id);

/** First `SITE=`, and then that site's schemes. */
export const namingChoices = async (typed: string): Promise<string[]> =>
  (await shippedSites()).flatMap(({ id, schemes }) =>
    typed.includes("=") ? schemes.map((scheme) => `${id}=${scheme.id}`) : `${id}=`,
  );
