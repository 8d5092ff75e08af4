# The thesis's own settings on all of EPIC's training rows, for a GPU. This profile has never been run.
# The parameters are explained in docs/running.md.
profile: thesis-full
steps: [01_prepare_data, 02_augment_data, 03_train_t5, 04_train_qe, 05_search_thresholds, 06_evaluate_fusion,
  12_test_robustness, 13_demo, 00_overview]
run_dir: ""
data_dir: ""
seed: 0
repeat: 0
processes: 1
solutions: ""

corpus: epic-full
corpus_file: ""
kitchen: ""
redraw: false
everyday_rows: 0
other_domains: true
word_model: sentence-transformers/all-MiniLM-L6-v2

t5_model: google-t5/t5-small
t5_whole_words: false
t5_decoder_layers: 0
t5_epochs: 16
t5_batch_size: 16
t5_learning_rate: 0.0003
t5_decay: false
t5_dropout: 0.1
t5_trim: false

qe_model: FacebookAI/xlm-roberta-base
qe_small_share: 0.2
qe_large_share: 0.5
qe_epochs: 3
qe_batch_size: 8
qe_learning_rate: 0.00002
qe_dropout: 0.1
qe_freeze: 0.0
qe_checks: 38
qe_check_pairs: 10000
qe_compare_pairs: 100000

search_rounds: 4
held_share: 0.0716

cases: ""
baseline: ""
alfred: ""
resamples: 500
most_cases: 100000

large_encoder: FacebookAI/xlm-roberta-base
