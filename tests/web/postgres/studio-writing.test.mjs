import { keepSitesOnPostgres } from "../servers.mjs";

await keepSitesOnPostgres();
await import("../studio-writing.test.mjs");
