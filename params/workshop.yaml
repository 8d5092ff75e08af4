# A second domain, generated from kqe/data/workshop.yaml. Its scores are no results.
# The parameters are explained in docs/running.md.
profile: workshop
steps: [01_prepare_data, 02_augment_data, 03_train_t5, 04_train_qe, 05_search_thresholds, 06_evaluate_fusion,
  07_check_sense, 08_learn_from_errors, 09_learn_fusion, 10_calibrate_risk, 11_simulate_dialogue,
  12_test_robustness, 15_ground_in_scene, 13_demo, 00_overview]
run_dir: ""
data_dir: ""
seed: 0
repeat: 0
processes: 1
solutions: ""

corpus: starter
corpus_file: ""
kitchen: workshop
held_out_videos: 30
starter_video_rows: 10
redraw: true
everyday_rows: 20000
other_domains: false
word_model: sentence-transformers/all-MiniLM-L6-v2

t5_model: google-t5/t5-small
t5_whole_words: true
t5_decoder_layers: 3
t5_epochs: 2
t5_batch_size: 32
t5_learning_rate: 0.0015
t5_decay: true
t5_dropout: 0.0
t5_trim: true

qe_model: sentence-transformers/all-MiniLM-L6-v2
qe_small_share: 0.05
qe_large_share: 0.2
qe_epochs: 1
qe_batch_size: 16
qe_learning_rate: 0.0003
qe_dropout: 0.0
qe_freeze: 0.01
qe_checks: 4
qe_check_pairs: 200
qe_compare_pairs: 400

search_rounds: 4
held_share: 0.0716

experiments: false
sense_model: openai-community/gpt2

fold_epochs: 0
wordwise_epochs: 16
sure_t5: 0.99
fresh_rows: 400
error_pairs: 320
link_model: sentence-transformers/all-MiniLM-L6-v2
link_pairs: 16000
risk: 0.02
confidence_level: 0.9
resamples: 200

cases: ""
baseline: ""
alfred: ""
most_cases: 600

judge_model: cross-encoder/nli-MiniLM2-L6-H768
judge_pairs: 1500
public_scenes: false
scene_risk: 0.015

speech_model: openai/whisper-small
recordings: ""
spoken_commands: 210
kitchen_noise: false
speech_risk: 0.05

other_runs: ""

large_encoder: FacebookAI/xlm-roberta-base
timed_commands: 2000
