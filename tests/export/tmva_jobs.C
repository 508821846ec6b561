// Runs the jobs in a file, one a line, with tabs between the fields:
//   train     NAME  ANALYSIS  METHOD  OPTIONS  TARGET...   events.csv -> trained/weights/job_NAME.weights.xml
//   evaluate  FILE  ANALYSIS  EXPRESSION...                FILE.rows (float32) -> FILE.outputs (float64)
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "TMVA/DataLoader.h"
#include "TMVA/Factory.h"
#include "TMVA/Reader.h"
#include "TTree.h"

using Fields = std::vector<std::string>;

void train(const Fields &job)
{
    const std::string &name = job[1], &analysis = job[2];
    TTree events;
    events.ReadFile("events.csv");
    TMVA::Factory factory("job", "Silent:!DrawProgressBar:AnalysisType=" + analysis);
    TMVA::DataLoader loader("trained");
    for (auto variable : {"a", "abs(b)", "twice := 2*c"}) loader.AddVariable(variable);
    loader.AddVariable("n", "Hits", "", 'I');
    loader.AddSpectator("a+b");
    for (size_t i = 5; i < job.size(); i++) loader.AddTarget(job[i]);
    if (analysis == "Regression") {
        loader.AddRegressionTree(&events);
    } else {
        loader.AddTree(&events, "Background", 1.0, TCut("y < 0"));
        loader.AddTree(&events, "Signal", 1.0, TCut("y > 0.5"));
    }
    if (analysis == "Multiclass") loader.AddTree(&events, "Between", 1.0, TCut("y >= 0 && y <= 0.5"));
    loader.PrepareTrainingAndTestTree("", "SplitMode=Alternate");
    factory.BookMethod(&loader, job[3], name, job[4]);
    factory.TrainAllMethods();
}

void evaluate(const Fields &job)
{
    const std::string &file = job[1], &analysis = job[2];
    std::vector<float> row(job.size() - 3);
    float spectator = 0;
    TMVA::Reader reader("Silent");
    for (size_t i = 0; i < row.size(); i++) reader.AddVariable(job[3 + i], &row[i]);
    if (file.find("trained/") == 0) reader.AddSpectator("a+b", &spectator);
    reader.BookMVA("model", file);
    std::ifstream rows(file + ".rows", std::ios::binary);
    std::ofstream outputs(file + ".outputs", std::ios::binary);
    auto write = [&](double y) { outputs.write(reinterpret_cast<char *>(&y), sizeof y); };
    while (rows.read(reinterpret_cast<char *>(row.data()), row.size() * sizeof(float))) {
        if (analysis == "classification") write(reader.EvaluateMVA("model"));
        if (analysis == "multiclass") for (float y : reader.EvaluateMulticlass("model")) write(y);
        if (analysis == "regression") for (float y : reader.EvaluateRegression("model")) write(y);
    }
}

void tmva_jobs()
{
    std::ifstream jobs("jobs.tsv");
    for (std::string line; std::getline(jobs, line);) {
        Fields job;
        std::istringstream fields(line);
        for (std::string field; std::getline(fields, field, '\t');) job.push_back(field);
        job[0] == "train" ? train(job) : evaluate(job);
    }
}
