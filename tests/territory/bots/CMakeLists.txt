plyground_test_library(bot_games support Plyground::territory)
plyground_test_library(network_training training Plyground::bots)
# Training is nearly all sums of floats, which vectorise only if their order is free.
target_compile_options(network_training PRIVATE -fassociative-math -fno-signed-zeros -fno-trapping-math)
plyground_tests(bots_tests bot_games network_training territory_fixtures)

add_executable(train_network train_network.cpp)
target_link_libraries(train_network PRIVATE network_training)
set_target_properties(train_network PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
plyground_configure(train_network)
