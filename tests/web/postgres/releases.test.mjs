import { keepSitesOnPostgres } from "../servers.mjs";

await keepSitesOnPostgres();
await import("../releases.test.mjs");
