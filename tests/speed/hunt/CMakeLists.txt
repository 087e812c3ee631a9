plyground_tests(speed_hunt_tests Plyground::speed speed_twin)
