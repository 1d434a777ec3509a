#include<iostream>
#include<cstring>
#include<cstdio>
using namespace std;
int N[11][11][3],S[11][11][3],E[11][11][3],W[11][11][3];
int vn[11][11],vs[11][11],ve[11][11],vw[11][11];
struct dian{int x,y,last;char f;}q[2000];
int tail;
void add(int x,int y,char f,int last)
{
    if(f=='N'){x--;if(vn[x][y])return;vn[x][y]=1;}
    if(f=='S'){x++;if(vs[x][y])return;vs[x][y]=1;}
    if(f=='E'){y++;if(ve[x][y])return;ve[x][y]=1;}
    if(f=='W'){y--;if(vw[x][y])return;vw[x][y]=1;}
    tail++;
    q[tail].x=x;q[tail].y=y;q[tail].f=f;q[tail].last=last;
}
int main()
{
    char name[20],s[10],f;
    int x,y,a,b,zx,zy,flag=0,head,lu[2000];
    while(cin>>ws&&cin.getline(name,sizeof(name)))
    {
        if(strcmp(name,"END")==0)break;
        memset(N,0,sizeof(N));memset(S,0,sizeof(S));memset(E,0,sizeof(E));memset(W,0,sizeof(W));
        memset(vn,0,sizeof(vn));memset(vs,0,sizeof(vs));memset(ve,0,sizeof(ve));memset(vw,0,sizeof(vw));
        cin>>x>>y>>f>>zx>>zy;
        while(cin>>a&&a)
        {
            cin>>b;
            while(cin>>s&&s[0]!='*')
            for(int i=1;s[i];i++)
            {
                int t=s[i]=='F'?0:s[i]=='L'?1:2;
                if(s[0]=='N')N[a][b][t]=1;
                if(s[0]=='S')S[a][b][t]=1;
                if(s[0]=='E')E[a][b][t]=1;
                if(s[0]=='W')W[a][b][t]=1;
            }
        }
        q[0].x=x;q[0].y=y;q[0].last=-1;
        tail=0;
        add(x,y,f,0);
        for(head=1;head<=tail;head++)
        {
            a=q[head].x;b=q[head].y;
            //cout<<a<<" "<<b<<" "<<q[head].f<<endl;
            if(a==zx&&b==zy){flag=head;break;}
            if(q[head].f=='N')
            {
                if(N[a][b][0])add(a,b,'N',head);
                if(N[a][b][1])add(a,b,'W',head);
                if(N[a][b][2])add(a,b,'E',head);
            }
            if(q[head].f=='S')
            {
                if(S[a][b][0])add(a,b,'S',head);
                if(S[a][b][1])add(a,b,'E',head);
                if(S[a][b][2])add(a,b,'E',head);
            }
            if(q[head].f=='E')
            {
                if(E[a][b][0])add(a,b,'E',head);
                if(E[a][b][1])add(a,b,'N',head);
                if(E[a][b][2])add(a,b,'S',head);
            }
            if(q[head].f=='W')
            {
                if(W[a][b][0])add(a,b,'W',head);
                if(W[a][b][1])add(a,b,'S',head);
                if(W[a][b][2])add(a,b,'N',head);
            }
        }
        cout<<name<<endl;
        if(flag==0)cout<<"  No Solution Possible"<<endl;
        else
        {
            int n=0;
            for(int i=flag;i!=-1;i=q[i].last)lu[++n]=i;
            for(int i=1;i<=n;i++)
            {
                if(i%10==1)cout<<" ";
                cout<<" ("<<q[lu[n+1-i]].x<<","<<q[lu[n+1-i]].y<<")";
                if(i%10==0||i==n)cout<<endl;
            }
        }
    }
    //system("pause");
    return 0;
}
