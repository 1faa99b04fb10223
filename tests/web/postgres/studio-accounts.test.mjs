import { keepSitesOnPostgres } from "../servers.mjs";

await keepSitesOnPostgres();
await import("../studio-accounts.test.mjs");
