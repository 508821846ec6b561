// Trains one TMVA method, and times TMVA::Reader on it in a plain C++ loop.
// The file holds float32 rows, each with its target last. The first n_train rows train.
#include <chrono>
#include <fstream>

#include <TMVA/DataLoader.h>
#include <TMVA/Factory.h>
#include <TMVA/MethodBase.h>
#include <TMVA/Reader.h>

using Rows = std::vector<std::vector<float>>;

Rows read_rows(const char *path, int n_columns)
{
    Rows rows;
    std::ifstream file(path, std::ios::binary);
    std::vector<float> row(n_columns + 1);
    while (file.read((char *)row.data(), sizeof(float) * row.size())) rows.push_back(row);
    return rows;
}

void train(const Rows &rows, int n_train, bool regresses, const char *method, const char *options)
{
    const char *analysis = regresses ? "AnalysisType=Regression" : "AnalysisType=Classification";
    TMVA::Factory factory("job", TString("Silent:!DrawProgressBar:") + analysis);
    TMVA::DataLoader loader("dataset");
    for (size_t i = 0; i + 1 < rows[0].size(); i++) loader.AddVariable(Form("x%zu", i));
    if (regresses) loader.AddTarget("y");
    for (int r = 0; r < n_train + 100; r++) {
        const char *name = regresses ? "Regression" : rows[r].back() ? "Signal" : "Background";
        const auto use = r < n_train ? TMVA::Types::kTraining : TMVA::Types::kTesting;
        loader.AddEvent(name, use, std::vector<double>(rows[r].begin(), rows[r].end() - !regresses), 1);
    }
    loader.PrepareTrainingAndTestTree("", "SplitMode=Block");
    factory.BookMethod(&loader, method, "model", options);
    factory.TrainAllMethods();
}

// Writes the outputs on the other rows to outputs.f32, and the best time for a row to seconds.txt.
void tmva(const char *path, int n_columns, int n_train, bool regresses, const char *method,
          const char *options)
{
    const Rows rows = read_rows(path, n_columns);
    train(rows, n_train, regresses, method, options);
    TMVA::Reader reader("Silent");
    std::vector<float> x(n_columns), outputs(rows.size() - n_train);
    for (int i = 0; i < n_columns; i++) reader.AddVariable(Form("x%d", i), &x[i]);
    const char *weights = "dataset/weights/job_model.weights.xml";
    auto booked = dynamic_cast<TMVA::MethodBase *>(reader.BookMVA("model", weights));
    std::chrono::duration<double> best(INFINITY);
    for (int round = 0; round < 5; round++) {
        const auto start = std::chrono::steady_clock::now();
        for (size_t r = 0; r < outputs.size(); r++) {
            std::copy_n(rows[n_train + r].begin(), n_columns, x.begin());
            outputs[r] = regresses ? reader.EvaluateRegression(booked)[0] : reader.EvaluateMVA(booked);
        }
        best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
    }
    std::ofstream("outputs.f32", std::ios::binary).write((char *)outputs.data(), 4 * outputs.size());
    std::ofstream("seconds.txt") << best.count() / outputs.size();
}
