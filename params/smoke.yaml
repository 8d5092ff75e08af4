# For the tests: every notebook on a slice of the starter corpus. Its scores mean nothing.
# The parameters are explained in docs/running.md.
profile: smoke
steps: [01_prepare_data, 02_augment_data, 03_train_t5, 04_train_qe, 05_search_thresholds, 06_evaluate_fusion,
  07_check_sense, 08_learn_from_errors, 09_learn_fusion, 10_calibrate_risk, 11_simulate_dialogue,
  12_test_robustness, 15_ground_in_scene, 16_hear_speech, 13_demo, 14_compare_estimators,
  00_overview, A_transformer_primer, B_measure_speed]
run_dir: ""
data_dir: ""
seed: 0
repeat: 0
processes: 1
solutions: ""

corpus: starter
corpus_file: ""
kitchen: ""
held_out_videos: 8
starter_objects: 14
starter_video_rows: 4
starter_new_share: 0.2
redraw: true
everyday_rows: 320
other_domains: false
word_model: sentence-transformers/all-MiniLM-L6-v2

t5_model: google-t5/t5-small
t5_whole_words: true
t5_decoder_layers: 3
t5_epochs: 2
t5_batch_size: 16
t5_learning_rate: 0.0015
t5_decay: true
t5_dropout: 0.0
t5_trim: true

qe_model: sentence-transformers/all-MiniLM-L6-v2
qe_small_share: 0.2
qe_large_share: 0.5
qe_epochs: 2
qe_batch_size: 16
qe_learning_rate: 0.0003
qe_dropout: 0.0
qe_freeze: 0.01
qe_checks: 2
qe_check_pairs: 40
qe_compare_pairs: 60

search_rounds: 3
held_share: 0.0716

experiments: false
sense_model: openai-community/gpt2

fold_epochs: 1
wordwise_epochs: 16
sure_t5: 0.99
fresh_rows: 40
error_pairs: 32
link_model: sentence-transformers/all-MiniLM-L6-v2
link_pairs: 1600
risk: 0.02
confidence_level: 0.9
resamples: 10

cases: ""
baseline: ""
alfred: ""
most_cases: 30

judge_model: cross-encoder/nli-MiniLM2-L6-H768
judge_pairs: 96
public_scenes: false
scene_risk: 0.015

speech_model: openai/whisper-tiny
recordings: ""
spoken_commands: 14
kitchen_noise: false
speech_risk: 0.05

other_runs: ""

large_encoder: distilbert/distilbert-base-uncased
timed_commands: 40
