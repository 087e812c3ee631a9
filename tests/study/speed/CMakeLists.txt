plyground_tests(speed_study_tests Plyground::study speed_twin)
