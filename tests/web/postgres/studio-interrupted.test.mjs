import { keepSitesOnPostgres } from "../servers.mjs";

await keepSitesOnPostgres();
await import("../studio-interrupted.test.mjs");
