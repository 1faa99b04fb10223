// Runs ../shelf-limits.test.mjs again, with every site on PostgreSQL.
import { keepSitesOnPostgres } from "../servers.mjs";

await keepSitesOnPostgres();
await import("../shelf-limits.test.mjs");
