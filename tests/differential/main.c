// Plays random programs on the bare driver, under the layer, and under the layer without its proofs, and holds all
// three to the model. Usage: run_differential [CASES [FIRST_SEED]]
#define _DEFAULT_SOURCE // MAP_ANONYMOUS
#include "tests/differential/cases.h"
#include "tests/differential/player.h"
#include "tests/driver/support/patterns.h"
#include "tests/rigged/rig.h"

#include <inttypes.h>
#include <spirv-tools/libspirv.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    QUICK_CASES = 400,
    PROGRAMS_PER_DEVICE = 16,
    MOST_EARLY_CRASHES = 3,
    FAR = 1 << 27, // an offset past this may be too large for the layer to tell
};

enum {
    BARE,
    PROVING,
    UNPROVING,
    PLAYER_COUNT
};

static struct player players[] = {
    {"the bare driver"}, {"the layer", VKSAN_LAYER}, {"the layer without proofs or addresses", RIGGED_LAYER}};

// Shared with the processes that play.
static struct totals {
    uint64_t seed;
    bool is_on_bare_driver;
    uint32_t driver_crashes;
    uint32_t programs, shaders, valid, single, first_of_site, mixed, several_lanes;
    int64_t proved[PLAYER_COUNT], checked[PLAYER_COUNT];
} *totals;

// The checks that each site has been reported for. The layer tells each once.
struct told {
    struct names checks[MOST_SITES];
};

static bool is_told(const struct told *told, const struct model_fault *fault)
{
    array_each(check, &told->checks[fault->site->number])
        if (!strcmp(*check, fault->check))
            return true;
    return false;
}

static const char *fault_terms(const struct player *player, const struct model_fault *fault)
{
    static const char *const accesses[] = {" access=read", " access=write", " access=atomic", ""};
    uint32_t width = player->program->width;
    const char *terms = lasting_printf("check=%s source.line=%u invocation=%u,%u,0%s", fault->check, fault->site->line,
                                       fault->lane % width, fault->lane / width, accesses[fault->site->kind]);
    if (fault->limit >= 0)
        terms = lasting_printf("%s limit=%" PRId64, terms, fault->limit);
    if (!fault->field)
        return terms;
    if (strcmp(fault->field, "index") != 0)
        terms = lasting_printf("%s size=%u", terms, fault->site->type->extent);
    if (!strcmp(fault->field, "address"))
        return lasting_printf("%s address=%" PRIu64, terms, player->memory.address + (uint64_t)fault->number);
    return lasting_printf("%s %s=%" PRId64, terms, fault->field, fault->number);
}

static bool describes(const struct player *player, json_t *finding, const struct model_fault *fault)
{
    return pattern_matches(finding, &(struct pattern){split_words(fault_terms(player, fault))});
}

static const struct model_fault *foreseen(const struct player *player, const struct outcome *outcome, json_t *finding)
{
    for (const struct model_fault *fault = outcome->faults; fault < outcome->faults + outcome->fault_count; fault++) {
        struct model_fault as_unsigned = *fault, as_far = *fault;
        as_unsigned.number += fault->unsigned_excess;
        as_far.field = nullptr;
        bool is_far = llabs(fault->number) > FAR && term_holds(finding, "message~at an index far outside");
        if (describes(player, finding, is_far ? &as_far : fault) || describes(player, finding, &as_unsigned))
            return fault;
    }
    const char *expected = "";
    for (uint32_t i = 0; i < MIN(outcome->fault_count, 8); i++)
        expected = lasting_printf("%s\n  %s", expected, fault_terms(player, &outcome->faults[i]));
    fail("%s reports\n  %s\nbut the model has %u faults%s", player->name, json_text(finding), outcome->fault_count,
         expected);
}

static void check_memory(const struct player *player, const struct test_case *test_case, const struct outcome *outcome)
{
    for (uint32_t at = 0; at < MEMORY_WORDS; at++) {
        uint32_t slot = at / SLOT_WORDS, offset = at % SLOT_WORDS * 4;
        bool is_open = outcome->is_unsettled[slot] && (slot == OUTPUT_SLOT || offset < test_case->ranges[slot]);
        if (!is_open && player->memory.words[at] != outcome->memory[at])
            fail("%s leaves 0x%x at offset %u of slot %u, but the model 0x%x; it has %u faults: %s", player->name,
                 player->memory.words[at], offset, slot, outcome->memory[at], outcome->fault_count,
                 outcome->fault_count ? fault_terms(player, outcome->faults) : "");
    }
}

// Returns a sum over the findings that does not depend on their order.
static uint64_t play(struct player *player, const struct test_case *test_case, const struct outcome *outcome,
                     struct told *told)
{
    uint64_t digest = 0;
    json_t *findings = player_run(player, test_case);
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const struct model_fault *fault = foreseen(player, outcome, json_array_get(findings, i));
        array_push(&lasting, &told->checks[fault->site->number], fault->check);
        digest += hash_bytes(fault->check, strlen(fault->check), fault->site->line);
    }
    json_decref(findings);
    // Of several faults in one invocation, some may find their slot taken.
    if (has_one_fault(outcome) && !is_told(told, outcome->faults))
        fail("%s misses %s", player->name, fault_terms(player, outcome->faults));
    check_memory(player, test_case, outcome);
    return digest;
}

static void count_case(const struct program *program, const struct test_case *test_case, const struct outcome *outcome,
                       const struct told *told)
{
    uint32_t lanes = test_case->inputs.lane_mask & ((1u << program->width * program->height) - 1);
    totals->valid += !outcome->fault_count;
    totals->single += has_one_fault(outcome);
    totals->first_of_site += has_one_fault(outcome) && !is_told(told, outcome->faults);
    totals->mixed += outcome->fault_count && !has_one_fault(outcome);
    totals->several_lanes += (lanes & (lanes - 1)) != 0;
}

static void play_shader(const struct program *program, const struct cases *cases, struct shader shader,
                        const char *title)
{
    static struct outcome outcome;
    struct told told[PLAYER_COUNT] = {};
    fail_place = title;
    totals->shaders++;
    for (uint32_t i = 0; i < PLAYER_COUNT; i++)
        player_load(&players[i], program, shader);
    for (const struct test_case *test_case = cases->items; test_case < cases->items + cases->count; test_case++) {
        fail_place = lasting_printf("%s, case %td", title, test_case - cases->items);
        model_run(program, test_case, &outcome);
        totals->is_on_bare_driver = true;
        if (!outcome.fault_count)
            play(&players[BARE], test_case, &outcome, &told[BARE]);
        totals->is_on_bare_driver = false;
        count_case(program, test_case, &outcome, &told[PROVING]);
        uint64_t digest = play(&players[PROVING], test_case, &outcome, &told[PROVING]);
        if (play(&players[UNPROVING], test_case, &outcome, &told[UNPROVING]) != digest)
            fail("the findings differ with and without proofs");
    }
}

static bool is_valid(struct shader shader)
{
    spv_context context = spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
    spv_validator_options options = spvValidatorOptionsCreate();
    spvValidatorOptionsSetSkipBlockLayout(options, true);
    spv_const_binary_t binary = {shader.words, shader.size / sizeof(uint32_t)};
    bool passes = spvValidateWithOptions(context, options, &binary, nullptr) == SPV_SUCCESS;
    spvValidatorOptionsDestroy(options);
    spvContextDestroy(context);
    return passes;
}

static void play_program(uint64_t seed)
{
    static struct program program;
    static struct cases cases;
    uint64_t random = seed;
    do
        program_generate(&program, &random, player_abilities(&players[BARE]));
    while (!cases_choose(&program, &random, &cases));

    struct text glsl = {};
    program_print(&program, &glsl);
    const char *path = lasting_printf("%s/differential-%" PRIu64 ".comp", BUILD_DIR, seed); // stays after a failure
    write_whole_file(path, glsl.bytes, glsl.length);
    for (int optimize = 0; optimize <= !program.loads_structs; optimize++) {
        fail_place = lasting_printf("seed %" PRIu64 " (%s)%s", seed, path, optimize ? ", optimized" : "");
        struct shader_source source = {"random.comp", glsl.bytes, .spirv = program.spirv, .optimize = optimize};
        struct shader shader = compile_shader(&source);
        if (!optimize || is_valid(shader)) // spirv-opt may fold an index to a negative constant
            play_shader(&program, &cases, shader, fail_place);
    }
    fail_place = nullptr;
    remove(path);
    text_free(&glsl);
    totals->programs++;
}

static void close_players()
{
    for (uint32_t i = 0; i < PLAYER_COUNT; i++) {
        json_t *summaries = player_close(&players[i]);
        json_t *accesses = json_object_get(json_array_get(summaries, 0), "accesses");
        totals->proved[i] += json_integer_value(json_object_get(accesses, "proved"));
        totals->checked[i] += json_integer_value(json_object_get(accesses, "checked"));
        if (json_integer_value(json_object_get(accesses, "unchecked")))
            fail("%s left accesses unchecked: %s", players[i].name, json_text(summaries));
        json_decref(summaries);
    }
}

static uint32_t case_count()
{
    return totals->valid + totals->single + totals->mixed;
}

static int play_on_one_device(uint32_t wanted)
{
    // Khronos validation has to be loaded before any driver.
    for (uint32_t i = PLAYER_COUNT; i--;)
        if (!player_open(&players[i]))
            return STATUS_SKIPPED;
    for (uint32_t i = 0; i < PROGRAMS_PER_DEVICE && case_count() < wanted; i++, totals->seed++)
        play_program(totals->seed);
    close_players();
    return 0;
}

// Lavapipe crashes on a few valid shaders, with no layer loaded. Such a program is passed over.
static int play_in_a_process(uint32_t wanted)
{
    int status;
    pid_t child = fork();
    if (!child)
        exit(play_on_one_device(wanted));
    if (child < 0 || waitpid(child, &status, 0) < 0)
        fail("cannot start a process");
    if (WIFEXITED(status))
        return WEXITSTATUS(status);
    if (!totals->is_on_bare_driver)
        fail("seed %" PRIu64 ": killed by signal %d", totals->seed, WTERMSIG(status));
    fprintf(stderr, "seed %" PRIu64 " crashes the bare driver\n", totals->seed++);
    totals->is_on_bare_driver = false;
    if (++totals->driver_crashes > totals->programs + MOST_EARLY_CRASHES)
        fail("the bare driver crashes on most programs");
    return 0;
}

int main(int argc, char **argv)
{
    uint32_t wanted = argc > 1 ? (uint32_t)strtoul(argv[1], nullptr, 10) : QUICK_CASES;
    totals = mmap(nullptr, sizeof(*totals), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (totals == MAP_FAILED)
        fail("out of memory");
    totals->seed = argc > 2 ? strtoull(argv[2], nullptr, 10) : 1;
    struct rig *rig = rig_load();
    rig->skip_proofs = rig->keep_descriptors = true;
    setenv("VK_VKSAN_LOG_FILE", "/dev/null", true);
    while (case_count() < wanted) {
        int status = play_in_a_process(wanted);
        if (status)
            return status;
    }
    printf("%u programs crashed the bare driver\n", totals->driver_crashes);
    printf(
        "%u cases of %u programs (%u shaders, plain or optimized): %u valid, %u with one fault (%u the first of their "
        "site), %u with several; %u in more than one invocation\n",
        case_count(), totals->programs, totals->shaders, totals->valid, totals->single, totals->first_of_site,
        totals->mixed, totals->several_lanes);
    printf("accesses guarded: %" PRId64 " with proofs, %" PRId64 " without\n", totals->checked[PROVING],
           totals->checked[UNPROVING]);
    if (totals->proved[PROVING] <= totals->proved[UNPROVING])
        fail("turning the proofs off changed nothing");
    return 0;
}
