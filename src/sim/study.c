#include "felt/sim/study.h"

#include "felt/base/console.h"
#include "felt/sim/sim.h"
#include "findings.h"

#include <stdlib.h>
#include <string.h>

enum { SHORTEST_PAUSE_MS = 80 };

typedef struct StudyQuestion {
    const Game *game; /* NULL for none. */
    Options options;
} StudyQuestion;

struct Study {
    StudyReader *read;
    size_t size;
    pthread_t thread;
    StudyQuestion in_hand;
    void *draft;
    pthread_mutex_t lock; /* Over what follows. */
    pthread_cond_t is_asked;
    atomic_bool stop; /* The question in hand is no longer wanted. */
    Run run;
    StudyQuestion next;
    bool is_closing;
    StudyStage stage;
    void *answer;
    Phrase error;
};

static void publish(Study *study, Findings *findings, bool is_done)
{
    Phrase error = phrase_empty();
    const bool is_sound = findings_are_sound(findings, &error);
    const Summary summary = findings_summary(findings);
    if (study->read != NULL) {
        study->read(&summary, study->draft);
    } else if (is_sound) {
        findings_sort(findings);
        forecast_make(study->draft, findings, findings);
    }
    pthread_mutex_lock(&study->lock);
    if (!atomic_load(&study->stop)) {
        study->stage = !is_sound ? STUDY_HAS_FAILED : is_done ? STUDY_IS_DONE : STUDY_GROWS;
        memcpy(study->answer, study->draft, study->size);
        study->error = error;
    }
    pthread_mutex_unlock(&study->lock);
}

static void work_on_question(Study *study)
{
    const Work preparation = run_preparation(&study->run);
    for (int64_t system = 0; system < preparation.block_count && !atomic_load(&study->stop);
         system++)
        preparation.run(&study->run, system, NULL);
    Findings *const findings = findings_open_planned(&study->run);
    const Work work = findings_work(findings);
    void *const result = allocate(work.result_size);
    int64_t due = 0;
    bool goes_on = true;
    for (int64_t block = 0; goes_on && !atomic_load(&study->stop); block++) {
        work.run(findings, block, result);
        goes_on = work.merge(findings, result) && block + 1 < work.block_count;
        if (!atomic_load(&study->stop) && (!goes_on || clock_ms() >= due)) {
            publish(study, findings, !goes_on);
            due = clock_ms() + SHORTEST_PAUSE_MS;
        }
    }
    free(result);
    findings_close(findings);
    run_close(&study->run);
}

static void *take_questions(void *argument)
{
    Study *const study = argument;
    pthread_mutex_lock(&study->lock);
    while (!study->is_closing) {
        if (study->next.game == NULL) {
            pthread_cond_wait(&study->is_asked, &study->lock);
            continue;
        }
        study->in_hand = study->next;
        study->next.game = NULL;
        run_open(&study->run, study->in_hand.game, &study->in_hand.options, &study->stop);
        atomic_store(&study->stop, false);
        pthread_mutex_unlock(&study->lock);
        work_on_question(study);
        pthread_mutex_lock(&study->lock);
    }
    pthread_mutex_unlock(&study->lock);
    return NULL;
}

Study *study_open(StudyReader *read, size_t size)
{
    Study *const study = allocate(sizeof *study);
    study->read = read;
    study->size = size;
    study->draft = allocate(size);
    study->answer = allocate(size);
    pthread_mutex_init(&study->lock, NULL);
    pthread_cond_init(&study->is_asked, NULL);
    study->thread = thread_start(take_questions, study);
    return study;
}

void study_ask(Study *study, const Game *game, Options *options)
{
    pthread_mutex_lock(&study->lock);
    Options *const settled = &study->next.options;
    atomic_store(&study->stop, true);
    *settled = *options;
    settled->setup.seats.count = settled->setup.tournament = 0;
    options_drop_unused_rules(settled, game, USE_SIM);
    study->next.game = sim_settle(game, settled, &study->error) ? game : NULL;
    study->stage = study->next.game != NULL ? STUDY_PREPARES : STUDY_HAS_FAILED;
    options->setup.seed = settled->setup.seed;
    options->setup.has_seed = settled->setup.has_seed;
    pthread_cond_signal(&study->is_asked);
    pthread_mutex_unlock(&study->lock);
}

StudyStage study_look(Study *study, void *answer, Phrase *error)
{
    pthread_mutex_lock(&study->lock);
    const StudyStage stage = study->stage;
    if (stage == STUDY_GROWS || stage == STUDY_IS_DONE)
        memcpy(answer, study->answer, study->size);
    *error = study->error;
    pthread_mutex_unlock(&study->lock);
    return stage;
}

double study_share_prepared(Study *study)
{
    pthread_mutex_lock(&study->lock);
    const double share =
        atomic_load(&study->stop) ? 0 : run_preparation(&study->run).share_done(&study->run);
    pthread_mutex_unlock(&study->lock);
    return share;
}

void study_close(Study *study)
{
    pthread_mutex_lock(&study->lock);
    atomic_store(&study->stop, true);
    study->is_closing = true;
    pthread_cond_signal(&study->is_asked);
    pthread_mutex_unlock(&study->lock);
    pthread_join(study->thread, NULL);
    pthread_cond_destroy(&study->is_asked);
    pthread_mutex_destroy(&study->lock);
    free(study->draft);
    free(study->answer);
    free(study);
}
