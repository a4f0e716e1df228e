// A treap. Priorities are a hash of each node's own address, so no order of insertion unbalances it.
#include "layer/range_tree.h"

#include "base/arena.h"

static uint64_t priority(const struct range *range)
{
    uint64_t bits = (uintptr_t)range * 0x9E3779B97F4A7C15u;
    return (bits ^ bits >> 32) * 0xD6E8FEB86659FD93u;
}

static bool precedes(const struct range *a, const struct range *b)
{
    return a->begin != b->begin ? a->begin < b->begin : (uintptr_t)a < (uintptr_t)b;
}

static uint64_t farthest(const struct range *tree)
{
    return tree ? tree->farthest : 0;
}

static struct range *update(struct range *range)
{
    range->farthest = MAX(range->end, MAX(farthest(range->left), farthest(range->right)));
    return range;
}

static void split(struct range *tree, const struct range *pivot, struct range **before, struct range **after)
{
    if (!tree) {
        *before = *after = nullptr;
    } else if (precedes(tree, pivot)) {
        split(tree->right, pivot, &tree->right, after);
        *before = update(tree);
    } else {
        split(tree->left, pivot, before, &tree->left);
        *after = update(tree);
    }
}

static struct range *join(struct range *before, struct range *after)
{
    if (!before || !after)
        return before ? before : after;
    if (priority(before) > priority(after)) {
        before->right = join(before->right, after);
        return update(before);
    }
    after->left = join(before, after->left);
    return update(after);
}

void range_insert(struct range **tree, struct range *range)
{
    while (*tree && priority(*tree) > priority(range)) {
        (*tree)->farthest = MAX((*tree)->farthest, range->end);
        tree = precedes(range, *tree) ? &(*tree)->left : &(*tree)->right;
    }
    split(*tree, range, &range->left, &range->right);
    *tree = update(range);
}

void range_remove(struct range **tree, struct range *range)
{
    if (*tree == range) {
        *tree = join(range->left, range->right);
    } else if (*tree) {
        range_remove(precedes(range, *tree) ? &(*tree)->left : &(*tree)->right, range);
        if ((*tree)->farthest == range->end)
            update(*tree);
    }
}

uint64_t range_reach(const struct range *tree, uint64_t address)
{
    uint64_t reach = 0;
    while (tree && tree->farthest > reach) {
        if (tree->begin <= address) {
            reach = MAX(reach, MAX(tree->end, farthest(tree->left)));
            tree = tree->right;
        } else {
            tree = tree->left;
        }
    }
    return reach;
}

struct range *range_first_past(struct range *tree, uint64_t address)
{
    while (tree && tree->farthest > address) {
        if (farthest(tree->left) > address)
            tree = tree->left;
        else if (tree->end > address)
            return tree;
        else
            tree = tree->right;
    }
    return nullptr;
}
