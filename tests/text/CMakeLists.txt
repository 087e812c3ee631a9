plyground_tests(text_tests Plyground::text)
