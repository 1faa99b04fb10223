// Runs ../studio-history.test.mjs again, with every site on PostgreSQL.
import { keepSitesOnPostgres } from "../servers.mjs";

await keepSitesOnPostgres();
await import("../studio-history.test.mjs");
