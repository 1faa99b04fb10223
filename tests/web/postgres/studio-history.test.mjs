import { keepSitesOnPostgres } from "../servers.mjs";

await keepSitesOnPostgres();
await import("../studio-history.test.mjs");
