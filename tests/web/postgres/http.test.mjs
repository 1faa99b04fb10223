import { keepSitesOnPostgres } from "../servers.mjs";

await keepSitesOnPostgres();
await import("../http.test.mjs");
