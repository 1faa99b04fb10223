import { keepSitesOnPostgres } from "../servers.mjs";

await keepSitesOnPostgres();
await import("../studio-zips.test.mjs");
