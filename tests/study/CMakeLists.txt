plyground_tests(study_tests Plyground::study)
