/* Loads libpq only when a site is on PostgreSQL. Linking it in the usual way would add TLS,
 * Kerberos and LDAP libraries to the start-up of every CGI process. */
#ifndef STORE_SQL_LIBPQ_LOADER_H
#define STORE_SQL_LIBPQ_LOADER_H

#include <libpq-fe.h>

// clang-format off
#define LIBPQ_FUNCTIONS(X) \
    X(clear) X(connectdbParams) X(conninfoFree) X(conninfoParse) X(consumeInput) \
    X(enterPipelineMode) X(errorMessage) X(exec) X(exitPipelineMode) X(finish) X(getResult) \
    X(getisnull) X(isBusy) \
    X(getlength) X(getvalue) X(ntuples) X(parameterStatus) X(pipelineSync) \
    X(resultErrorField) X(resultStatus) X(sendPrepare) X(sendQueryParams) X(sendQueryPrepared) \
    X(setNoticeProcessor) X(socket) X(status) X(transactionStatus)
// clang-format on

/* pq.clear() is PQclear(), and so on. */
extern struct libpq {
#define MEMBER(name) __typeof__(PQ##name) *name; // NOLINT(bugprone-macro-parentheses)
    LIBPQ_FUNCTIONS(MEMBER)
#undef MEMBER
} pq;

/* Fills in `pq`, or raises a fault that says what to install. */
void libpq_load(void);

#endif
