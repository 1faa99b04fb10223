import { keepSitesOnPostgres } from "../servers.mjs";

await keepSitesOnPostgres();
await import("../secrets.test.mjs");
