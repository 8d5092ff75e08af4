# The thesis's method on EPIC's distinct training sentences, with a recipe that fits 2 cores.
# The parameters are explained in docs/running.md.
profile: thesis
steps: [01_prepare_data, 02_augment_data, 03_train_t5, 04_train_qe, 05_search_thresholds, 06_evaluate_fusion,
  12_test_robustness, 13_demo, 00_overview]
run_dir: ""
data_dir: ""
seed: 0
repeat: 0
processes: 1
solutions: ""

corpus: epic
corpus_file: ""
kitchen: ""
held_out_videos: 60
redraw: true
everyday_rows: 0
other_domains: true
word_model: sentence-transformers/all-MiniLM-L6-v2

t5_model: google-t5/t5-small
t5_whole_words: false
t5_decoder_layers: 0
t5_epochs: 6
t5_batch_size: 64
t5_learning_rate: 0.001
t5_decay: true
t5_dropout: 0.0
t5_trim: true

qe_model: FacebookAI/xlm-roberta-base
qe_small_share: 0.2
qe_large_share: 0.5
qe_epochs: 2
qe_batch_size: 16
qe_learning_rate: 0.0001
qe_dropout: 0.0
qe_freeze: 0.5
qe_checks: 6
qe_check_pairs: 600
qe_compare_pairs: 3000

search_rounds: 4
held_share: 0.0716

cases: ""
baseline: ""
alfred: ""
resamples: 500
most_cases: 100000

large_encoder: FacebookAI/xlm-roberta-base
