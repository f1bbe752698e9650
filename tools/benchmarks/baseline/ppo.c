// The baseline's networks, self-play and PPO gradient, and its duel with Master. One thread only.
#include "../../../hearts/training/native/selfplay.h"
#include "features.h"

enum { DEALS = 512, STEPS = DEALS * MOST_DECISIONS, ROWS = CHUNK_ROWS, OPTIONS = 13 * ROWS };
enum { STATE_1, STATE_2, STATE_3, OPTION_1, OPTION_2, LOGIT, VALUE_1, VALUE_2, VALUE, DEPTH };
static const int SIZES[DEPTH][2] = {
    {STATE, 192}, {192, 128}, {128, 96}, {OPTION, 96}, {96, 64}, {64, HEAD},
    {OPEN_STATE, 192}, {192, 96}, {96, HEAD},
};
static const float LAMBDA = 0.9f, CLIP = 0.2f;

typedef struct {
    Half state[STATE], open[OPEN_STATE], options[13][OPTION];
    Cards legal;
    int seat, previous, chosen;
    float chance, advantage, values[4], returns[4];
} Step;

static Step steps[STEPS];
static Layer net[DEPTH];
static Matrix in[DEPTH], slopes[DEPTH];  // each layer's inputs, and the slopes of its outputs
static float contexts[ROWS + TILE_ROWS][96], logits[OPTIONS + TILE_ROWS][HEAD], values[ROWS + TILE_ROWS][HEAD];
static int first_option[ROWS + 1];
static Panels panels;

int depth(void) { return DEPTH; }
int size_of(int layer, int side) { return SIZES[layer][side]; }

void load(const float *parameters) {
    static char memory[1 << 24];
    Arena arena = {(uintptr_t)memory};
    for (int i = 0, offset = 0; i < DEPTH; i++) {
        int inputs = SIZES[i][0], outputs = SIZES[i][1], bytes = inputs * outputs * sizeof(Half);
        net[i] = (Layer){inputs, outputs, offset, take(&arena, bytes), take(&arena, bytes),
                         take(&arena, outputs * sizeof(float))};
        in[i] = take_matrix(&arena, OPTIONS, inputs);
        slopes[i] = take_matrix(&arena, OPTIONS, outputs);
        load_layer(&net[i], parameters);
        offset += (inputs + 1) * outputs;
    }
}

static void observe(Step *step, const Table *t) {
    Outlook outlook = look(t);
    step->seat = t->turn;
    step->legal = legal_cards(t);
    state_features(t, &outlook, step->state);
    open_features(t, &outlook, step->open);
    int i = 0;
    for (Cards rest = step->legal; rest; rest &= rest - 1) option_features(t, &outlook, lowest(rest), step->options[i++]);
}

static void hidden(int layer, int rows, const float *const *extra) {
    forward_relu(&net[layer], in[layer], rows, extra, in[layer + 1]);
}

static void forward(const int *indices, int rows) {
    static const float *context_of[OPTIONS];
    for (int r = 0; r < rows; r++) {
        const Step *step = &steps[indices[r]];
        int first = first_option[r], length = count(step->legal);
        memcpy(at(in[STATE_1], r, 0).data, step->state, sizeof step->state);
        memcpy(at(in[VALUE_1], r, 0).data, step->open, sizeof step->open);
        memcpy(at(in[OPTION_1], first, 0).data, step->options, length * sizeof step->options[0]);
        for (int i = 0; i < length; i++) context_of[first + i] = contexts[r];
        first_option[r + 1] = first + length;
    }
    hidden(STATE_1, rows, NULL), hidden(STATE_2, rows, NULL);
    forward_linear(&net[STATE_3], in[STATE_3], rows, contexts[0]);
    hidden(OPTION_1, first_option[rows], context_of), hidden(OPTION_2, first_option[rows], NULL);
    forward_linear(&net[LOGIT], in[LOGIT], first_option[rows], logits[0]);
    hidden(VALUE_1, rows, NULL), hidden(VALUE_2, rows, NULL);
    forward_linear(&net[VALUE], in[VALUE], rows, values[0]);
}

static Choices scored(void) { return (Choices){.scores = logits[0], .first_card = first_option}; }

static int nth(Cards cards, int n) {
    while (n--) cards &= cards - 1;
    return lowest(cards);
}

static int has_a_choice(Table *t) {
    while (!is_over(t) && count(legal_cards(t)) == 1) apply_card(t, lowest(legal_cards(t)));
    return !is_over(t);
}

static void assign(int last, const Table *t) {
    Outcome outcome = score_hand(t);
    float returns[4], mean = 0;
    for (int seat = 0; seat < 4; seat++) mean += outcome.scores[seat] / 4.0f;
    for (int seat = 0; seat < 4; seat++) returns[seat] = (mean - outcome.scores[seat]) / 8;
    for (int i = last; i >= 0; i = steps[i].previous) {
        Step *step = &steps[i];
        step->advantage = returns[step->seat] - step->values[0];
        for (int j = 0; j < 4; j++) {
            float *target = &returns[(step->seat + j) & 3];
            step->returns[j] = *target;
            *target = LAMBDA * *target + (1 - LAMBDA) * step->values[j];
        }
    }
}

// Plays a batch of standard hands against itself. Returns the number of decisions.
int play_batch(uint64_t seed) {
    enum { TABLES = 128 };
    Random random = {seed};
    Choices choices = scored();
    int used = 0;
    for (int dealt = 0; dealt < DEALS; dealt += TABLES) {
        Table tables[TABLES];
        int last[TABLES], indices[TABLES], owners[TABLES];
        for (int i = 0; i < TABLES; i++) {
            Setup setup = standard_setup(&random, i & 3);
            start_hand(&tables[i], &setup), last[i] = -1;
        }
        for (int rows = 1; rows;) {
            rows = 0;
            for (int i = 0; i < TABLES; i++) {
                if (!has_a_choice(&tables[i])) continue;
                observe(&steps[used], &tables[i]);
                steps[used].previous = last[i];
                owners[rows] = i, indices[rows++] = last[i] = used++;
            }
            forward(indices, rows);
            for (int r = 0; r < rows; r++) {
                Step *step = &steps[indices[r]];
                float chances[13];
                softmax(&choices, r, chances);
                step->chosen = sample_choice(&choices, r, &random) - first_option[r];
                step->chance = chances[step->chosen];
                memcpy(step->values, values[r], sizeof step->values);
                apply_card(&tables[owners[r]], nth(step->legal, step->chosen));
            }
        }
        for (int i = 0; i < TABLES; i++) assign(last[i], &tables[i]);
    }
    double squares = 0;
    for (int i = 0; i < used; i++) squares += steps[i].advantage * steps[i].advantage;
    for (int i = 0; i < used; i++) steps[i].advantage /= sqrt(squares / used);
    return used;
}

static void backward_through(int top, int bottom, int rows, float *gradient) {
    for (int i = top; i >= bottom; i--) {
        backward_weights(&net[i], in[i], slopes[i], rows, &panels, gradient);
        if (i > bottom) backward_inputs(&net[i], in[i], slopes[i], rows, net[i].inputs, slopes[i - 1]);
    }
}

static void set_slopes(const Step *step, int r, float entropy_bonus) {
    Choices choices = scored();
    int first = first_option[r], length = count(step->legal);
    float chances[13], entropy = 0, scale = softmax(&choices, r, chances);
    float ratio = chances[step->chosen] / step->chance;
    int clipped = step->advantage > 0 ? ratio > 1 + CLIP : ratio < 1 - CLIP;
    for (int i = 0; i < length; i++) entropy += chances[i] * (scale - logits[first + i][0]);
    for (int i = 0; i < length; i++)
        *at(slopes[LOGIT], first + i, 0).data =
            narrow(!clipped * step->advantage * ratio * (chances[i] - (i == step->chosen)) -
                   entropy_bonus * chances[i] * (scale - logits[first + i][0] - entropy));
    for (int j = 0; j < 4; j++) at(slopes[VALUE], r, 0).data[j] = narrow(values[r][j] - step->returns[j]);
}

void add_gradient(const int *indices, int length, float entropy_bonus, float *gradient) {
    for (int start = 0; start < length; start += ROWS) {
        int rows = min(ROWS, length - start);
        forward(indices + start, rows);
        for (int r = 0; r < rows; r++) set_slopes(&steps[indices[start + r]], r, entropy_bonus);
        backward_through(VALUE, VALUE_1, rows, gradient);
        backward_through(LOGIT, OPTION_1, first_option[rows], gradient);
        for (int r = 0; r < rows; r++) {
            float sums[96] = {0};
            for (int i = first_option[r]; i < first_option[r + 1]; i++)
                for (int j = 0; j < 96; j++) sums[j] += widen(at(slopes[OPTION_1], i, 0).data[j]);
            for (int j = 0; j < 96; j++) at(slopes[STATE_3], r, 0).data[j] = narrow(sums[j]);
        }
        backward_through(STATE_3, STATE_1, rows, gradient);
    }
}

static int baseline_card(const Table *t) {
    Choices choices = scored();
    observe(&steps[0], t);
    forward((int[]){0}, 1);
    return nth(steps[0].legal, best_choice(&choices, 0));
}

static int master_card(Workspace *w, const Network *master, const Table *t) {
    w->frozen.rows = w->frozen.evaluated = 0;
    add_choice(&w->frozen, t, candidate_cards(t));
    policy_forward(master, &w->frozen);
    return w->frozen.cards[best_choice(&w->frozen, 0)];
}

// Master's margin on each duplicate deal, seated as in the arena.
void duel(void *memory, const Network *master, uint64_t seed, int deals, float *margins) {
    Workspace w = take_workspace(&(Arena){(uintptr_t)memory});
    Random random = {seed};
    for (int i = 0; i < deals; i++) {
        Setup setup = standard_setup(&random, i & 3);
        for (int side = 0; side < 2; side++) {
            Table t;
            start_hand(&t, &setup);
            while (has_a_choice(&t)) apply_card(&t, t.turn % 2 == side ? master_card(&w, master, &t) : baseline_card(&t));
            Outcome outcome = score_hand(&t);
            for (int seat = 0; seat < 4; seat++) margins[i] += outcome.scores[seat] * (seat % 2 == side ? -0.25f : 0.25f);
        }
    }
}
