#include "findings.h"

#include "felt/base/console.h"

#include <pthread.h>
#include <stdlib.h>

enum { SHORTEST_PAUSE_MS = 80 };

struct Study {
    const Game *game;
    Options options;
    atomic_bool stop;
    pthread_t thread;
    Forecast draft;
    pthread_mutex_t lock; /* Over what follows. */
    StudyStage stage;
    Forecast forecast;
    Phrase error;
};

static void publish(Study *study, Findings *findings, bool is_done)
{
    Phrase error = phrase_empty();
    const bool is_sound = findings_are_sound(findings, &error);
    if (is_sound) {
        findings_sort(findings);
        forecast_make(&study->draft, findings, findings);
    }
    pthread_mutex_lock(&study->lock);
    study->stage = !is_sound ? STUDY_HAS_FAILED : is_done ? STUDY_IS_DONE : STUDY_GROWS;
    study->forecast = study->draft;
    study->error = error;
    pthread_mutex_unlock(&study->lock);
}

static void *work_alone(void *argument)
{
    Study *const study = argument;
    Run run;
    run_open(&run, study->game, &study->options, &study->stop);
    Findings *const findings =
        findings_open(&run, study->options.plan.trips, study->options.plan.rounds);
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
    run_close(&run);
    return NULL;
}

Study *study_start(const Game *game, const Options *options)
{
    Study *const study = allocate(sizeof *study);
    study->game = game;
    study->options = *options;
    pthread_mutex_init(&study->lock, NULL);
    study->thread = thread_start(work_alone, study);
    return study;
}

StudyStage study_look(Study *study, Forecast *forecast, Phrase *error)
{
    pthread_mutex_lock(&study->lock);
    const StudyStage stage = study->stage;
    *forecast = study->forecast;
    *error = study->error;
    pthread_mutex_unlock(&study->lock);
    return stage;
}

void study_stop(Study *study)
{
    if (study == NULL)
        return;
    atomic_store(&study->stop, true);
    pthread_join(study->thread, NULL);
    pthread_mutex_destroy(&study->lock);
    free(study);
}
