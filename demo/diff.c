#include "commands.h"
#include "outcome.h"
#include "report.h"

#include <inttypes.h>
#include <string.h>

typedef struct findings {
    const options *opts;
    cJSON *differences, *unlisted;
    bool are_any;
} findings;

static void print_difference(const throng_difference *found, const options *opts) {
    if (found->more_rows) {
        printf("%s: %" PRIu64 " more differ\n", found->table, found->more_rows);
        return;
    }
    printf("%s %" PRIu64 ": ", strcmp(found->table, "agents") ? found->table : "agent", found->row);
    if (found->field)
        printf("%s is %s, against %s\n", found->field, found->a, found->b);
    else
        printf("only in %s\n", found->a ? opts->subject : opts->other);
}

static void add_difference(const throng_difference *found, findings *all) {
    if (found->more_rows) {
        cJSON_AddNumberToObject(all->unlisted, found->table, (double)found->more_rows);
        return;
    }
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddItemToArray(all->differences, entry);
    cJSON_AddStringToObject(entry, "table", found->table);
    cJSON_AddNumberToObject(entry, "row", (double)found->row);
    if (!found->field) {
        cJSON_AddStringToObject(entry, "only_in", found->a ? "a" : "b");
        return;
    }
    cJSON_AddStringToObject(entry, "field", found->field);
    cJSON_AddStringToObject(entry, "a", found->a);
    cJSON_AddStringToObject(entry, "b", found->b);
}

static void take_difference(const throng_difference *found, void *user) {
    findings *all = user;
    all->are_any = true;
    if (all->opts->json)
        add_difference(found, all);
    else
        print_difference(found, all->opts);
}

int diff_command(const options *opts) {
    cJSON *report = cJSON_CreateObject();
    findings all = {.opts = opts};
    all.differences = cJSON_AddArrayToObject(report, "differences");
    all.unlisted = cJSON_AddObjectToObject(report, "unlisted_rows");
    throng_source a = throng_default_source(opts->subject), b = throng_default_source(opts->other);
    throng_error error;
    int code =
        outcome_of_error(&error, throng_diff(&a, &b, opts->rows, take_difference, &all, &error));
    cJSON_AddBoolToObject(report, "same", !all.are_any);
    if (code == EXIT_DONE && opts->json) report_print(report, opts);
    if (code == EXIT_DONE && !opts->json && !all.are_any) puts("The saves hold the same world.");
    cJSON_Delete(report);
    return code == EXIT_DONE && all.are_any ? EXIT_FAILED : code;
}
