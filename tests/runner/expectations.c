// The statements that say what memory and the report must hold, and the comparison with the bare driver.
#include "tests/runner/player.h"

#include <inttypes.h>
#include <string.h>

static struct snapshot read_resource(struct player *player, const struct resource *resource)
{
    if (!resource->is_readable)
        fail("\"%s\" cannot be read", resource->name);
    if (resource->kind == RESOURCE_IMAGE)
        return (struct snapshot){resource->name, gpu_read_image(player->gpu, &resource->image), resource->image.size};
    return (struct snapshot){resource->name, resource->buffer.bytes, resource->buffer.size};
}

// A few words from the one that holds byte `offset`.
static const char *words_at(const uint8_t *bytes, size_t size, size_t offset)
{
    const char *text = "";
    for (size_t at = offset & ~(size_t)3; at < MIN(size, offset + 32); at += 4) {
        uint32_t word = 0;
        memcpy(&word, bytes + at, MIN(4, size - at));
        text = lasting_printf(word < 100000 ? "%s %u" : "%s 0x%x", text, word);
    }
    return text;
}

static void play_expect(struct player *player, struct statement *statement)
{
    submit_pending(player);
    struct data expected = parse_values(player, &statement->values);
    struct snapshot actual = read_resource(player, find_resource(player, need_word(statement, "a resource")));
    size_t start = take_number(statement, "at", 0), size = expected.bytes.count;
    if (!size || start + size > actual.size)
        fail("%zu bytes of values at %zu do not suit the %zu of \"%s\"", size, start, actual.size, actual.name);
    for (size_t i = 0; i < size; i++)
        if (!expected.is_any.items[i] && actual.bytes[start + i] != expected.bytes.items[i])
            fail("\"%s\" differs at byte %zu:\n  expected%s\n  found   %s", actual.name, start + i,
                 words_at(expected.bytes.items, size, i), words_at(actual.bytes + start, size, i));
}

void take_snapshots(struct player *player)
{
    array_each(item, &player->resources) {
        const struct resource *resource = *item;
        if (!resource->is_readable)
            continue;
        struct snapshot snapshot = read_resource(player, resource);
        uint8_t *copy = memcpy(lasting_new(uint8_t, snapshot.size), snapshot.bytes, snapshot.size);
        array_each(address, &player->stored_addresses) // wherever shaders have copied it to
            for (size_t at = 0; at + sizeof(*address) <= snapshot.size; at += sizeof(uint32_t))
                if (memcmp(copy + at, address, sizeof(*address)) == 0)
                    memset(copy + at, 0, sizeof(*address));
        snapshot.bytes = copy;
        array_push(&lasting, &player->snapshots, snapshot);
    }
}

void compare_snapshots(const struct player *layered, const struct player *bare)
{
    for (uint32_t k = 0; k < layered->snapshots.count; k++) {
        const struct snapshot *ours = &layered->snapshots.items[k], *theirs = &bare->snapshots.items[k];
        for (size_t i = 0; i < ours->size; i++)
            if (ours->bytes[i] != theirs->bytes[i])
                fail("\"%s\" differs from the bare run at byte %zu:\n  bare %s\n  vksan%s", ours->name, i,
                     words_at(theirs->bytes, ours->size, i), words_at(ours->bytes, ours->size, i));
    }
}

static void plan_compare(struct player *player, struct statement *statement)
{
    player->compares = parse_choice(take_word(statement), "no yes", true);
    player->has_compare_statement = true;
}

static const char *resolve_term(const struct player *player, const char *word)
{
    const char *address = strstr(word, "=&");
    if (address)
        return lasting_printf("%.*s=0x%" PRIx64, (int)(address - word), word, parse_address(player, address + 2));
    const char *mark = strchr(word, '@');
    bool is_other = !strncmp(word, "other@", strlen("other@"));
    if (mark != word && !is_other)
        return word;
    for (uint32_t i = player->markers.count; i--;) {
        const struct marker *marker = &player->markers.items[i];
        if (strcmp(marker->name, mark) != 0)
            continue;
        if (marker->is_instruction)
            return lasting_printf("%s.instruction=%u", is_other ? "other" : "shader", marker->number);
        if (HAS_OLD_SHADER_TOOLS)
            return "type=finding"; // an old glslang gives no line to a block that starts in the middle of one
        const char *path = is_other ? "other.source.line" : "source.line";
        return marker->number ? lasting_printf("%s=%u", path, marker->number) : lasting_printf("!%s", path);
    }
    fail("no shader has the marker %s", mark);
}

// From the words that are left.
static struct pattern take_pattern(const struct player *player, struct statement *statement, struct pattern pattern)
{
    for (uint32_t i = 0; i < statement->words.count; i++) {
        if (!statement->is_used[i])
            array_push(&lasting, &pattern.terms, resolve_term(player, statement->words.items[i]));
        statement->is_used[i] = true;
    }
    pattern.text = statement->place;
    array_each(term, &pattern.terms)
        pattern.text = lasting_printf("%s %s", pattern.text, *term);
    return pattern;
}

static void plan_finding(struct player *player, struct statement *statement)
{
    player->expects_findings |= !take_flag(statement, "printf");
}

static void play_finding(struct player *player, struct statement *statement)
{
    struct pattern pattern = {.most = take_number(statement, "times", 1)};
    pattern.least = take_flag(statement, "maybe") ? 0 : pattern.most;
    array_push(&lasting, &pattern.terms, lasting_printf("check=%s", need_word(statement, "a check")));
    array_push(&lasting, &player->findings, take_pattern(player, statement, pattern));
}

static void play_printed(struct player *player, struct statement *statement)
{
    array_each(word, &statement->words)
        array_push(&lasting, &player->printed, *word);
    memset(statement->is_used, true, statement->words.count);
}

static void play_summary(struct player *player, struct statement *statement)
{
    player->may_leave_unchecked |= take_flag(statement, "unchecked");
    array_push(&lasting, &player->summaries, take_pattern(player, statement, (struct pattern){}));
}

// Takes the printf lines out of `findings`.
static void check_printed(const struct names *expected, json_t *findings)
{
    uint32_t count = 0;
    for (size_t i = 0; i < json_array_size(findings);) {
        json_t *finding = json_array_get(findings, i);
        if (!term_holds(finding, "check=printf")) {
            i++;
            continue;
        }
        const char *message = json_text(json_object_get(finding, "message"));
        if (count == expected->count || strcmp(message, expected->items[count]) != 0)
            fail("printed line %u is \"%s\", not \"%s\"", count, message,
                 count < expected->count ? expected->items[count] : "nothing");
        count++;
        json_array_remove(findings, i);
    }
    if (count < expected->count)
        fail("\"%s\" was never printed", expected->items[count]);
}

void check_report(struct player *player)
{
    json_t *findings = session_records(&player->session, "finding");
    json_t *summaries = session_records(&player->session, "summary");
    session_check_validation(&player->session);
    if (player->printed.count)
        check_printed(&player->printed, findings);
    check_findings(findings, &player->findings);
    if (!player->may_leave_unchecked)
        check_all_was_checked(summaries);
    json_t *summary = json_array_get(summaries, json_array_size(summaries) - 1);
    array_each(pattern, &player->summaries)
        if (!summary || !pattern_matches(summary, pattern))
            fail("the summary does not match %s\n  %s", pattern->text, summary ? json_text(summary) : "there is none");
    json_decref(findings);
    json_decref(summaries);
}

const struct verb expectation_verbs[] = {
    {"expect", nullptr, play_expect},   {"compare", plan_compare},          {"finding", plan_finding, play_finding},
    {"printed", nullptr, play_printed}, {"summary", nullptr, play_summary}, {},
};
