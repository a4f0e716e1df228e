// Chooses the cases of a program by trying many inputs on the model, which costs far less than a driver's compiler.
#pragma once

#include "tests/differential/model.h"

enum {
    MOST_CASES = 80
};

// In this order: valid ones, those in which one site fails one check, and those with several faults.
struct cases {
    struct test_case items[MOST_CASES];
    uint32_t count;
};

// Also settles the program's fitted arrays and gates. False if it has too few valid cases to be worth compiling.
bool cases_choose(struct program *program, uint64_t *random, struct cases *cases);
bool has_one_fault(const struct outcome *outcome);
